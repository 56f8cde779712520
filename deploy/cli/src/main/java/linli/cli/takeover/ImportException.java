package linli.cli.takeover;

import java.io.Serial;

/** Why an import was refused or failed, in a message that is fit to show a user. */
public final class ImportException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    ImportException(String message) {
        super(Report.printable(message));
    }

    ImportException(String message, Throwable cause) {
        super(Report.printable(message), cause);
    }
}
