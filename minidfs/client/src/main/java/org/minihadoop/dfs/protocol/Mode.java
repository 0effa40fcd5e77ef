package org.minihadoop.dfs.protocol;

import org.minihadoop.common.error.BadInputException;

/** Unix permission bits and the sticky bit. */
public record Mode(int bits) {
    public static final int READ = 4;
    public static final int WRITE = 2;
    public static final int EXECUTE = 1;
    public static final int STICKY = 01000;
    public static final int ALL_BITS = 01777;

    /** What a new file gets, before the umask. */
    public static final Mode FILE_DEFAULT = new Mode(0666);
    /** What a new directory gets, before the umask. */
    public static final Mode DIRECTORY_DEFAULT = new Mode(0777);

    public Mode {
        if ((bits & ~ALL_BITS) != 0) {
            throw new BadInputException(
                    "The mode " + Integer.toOctalString(bits) + " is out of range: give one from 0 to 1777.");
        }
    }

    public int ownerAccess() {
        return (bits >> 6) & 7;
    }

    public int groupAccess() {
        return (bits >> 3) & 7;
    }

    public int otherAccess() {
        return bits & 7;
    }

    public boolean isSticky() {
        return (bits & STICKY) != 0;
    }

    public Mode without(Mode umask) {
        return new Mode(bits & ~umask.bits);
    }

    /** As {@code ls} shows it: {@code rwxr-xr-t}. */
    @Override
    public String toString() {
        char[] letters = "rwxrwxrwx".toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if ((bits & (0400 >> i)) == 0) {
                letters[i] = '-';
            }
        }
        if (isSticky()) {
            letters[8] = (bits & EXECUTE) != 0 ? 't' : 'T';
        }
        return new String(letters);
    }
}
