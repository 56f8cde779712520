package linli.cli.takeover;

import java.io.IOException;
import java.io.OutputStream;

/** SQL that builds hmdp's database. It can be asked for more than once. */
interface Dump {
    void writeTo(OutputStream out) throws IOException;
}
