package org.minihadoop.dfs.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.protocol.Mode;

class UmaskTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {"027 027", "77 077", "u=rwx,g=rx,o= 027", "a=r,u=w 133"})
    void aMaskIsOctalOrSaysWhatIsAllowed(String text, String octal) {
        assertThat(umask(text).bits()).isEqualTo(Integer.parseInt(octal, 8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"089", "7777", "u+q"})
    void aBadMaskIsRefusedByItsKey(String text) {
        assertThatThrownBy(() -> umask(text)).hasMessageContaining("fs.permissions.umask-mode");
    }

    private static Mode umask(String text) {
        return Umask.from(Settings.empty().with("fs.permissions.umask-mode", text));
    }
}
