package org.minihadoop.yarn.nodemanager.launch;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The bash script that sets an application's variables and runs its command. Applications quote for exactly Hadoop's
 * way: each value is expanded once inside double quotes, and the command twice.
 */
final class LaunchScript {
    private static final String ADD_OPENS = "--add-opens=java.base/java.lang=ALL-UNNAMED"
            + " --add-exports=java.base/sun.net.dns=ALL-UNNAMED --add-exports=java.base/sun.net.util=ALL-UNNAMED";

    private static final Pattern MENTION = Pattern.compile("\\$\\{?([A-Za-z_][A-Za-z0-9_]*)");

    private final Path logDirectory;
    private final Map<String, String> unwritten = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder("#!/bin/bash\nset -e -o pipefail\nexport JVM_PID=\"$$\"\n");

    private LaunchScript(Path logDirectory) {
        this.logDirectory = logDirectory;
    }

    static String of(Map<String, String> variables, List<String> commands, Path logDirectory) {
        LaunchScript script = new LaunchScript(logDirectory);
        variables.forEach((name, value) -> script.unwritten.put(name, script.replaceMarkers(value)));
        variables.keySet().forEach(script::export);
        return script.text + "exec /bin/bash -c \"" + script.replaceMarkers(String.join(" ", commands)) + "\"\n";
    }

    /** A variable follows those that it mentions. */
    private void export(String name) {
        String value = unwritten.remove(name);
        if (value != null) {
            for (Matcher mention = MENTION.matcher(value); mention.find(); ) {
                export(mention.group(1));
            }
            text.append("export ").append(name).append("=\"").append(value).append("\"\n");
        }
    }

    private String replaceMarkers(String value) {
        return value.replace("{{", "$")
                .replace("}}", "")
                .replace("<CPS>", ":")
                .replace("<ADD_OPENS>", ADD_OPENS)
                .replace("<LOG_DIR>", logDirectory.toString());
    }
}
