package linli.cli.cluster;

import java.io.Serial;

/** A failure whose message is all the user needs: the command prints it without a stack trace and exits with 1. */
public final class ClusterException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    public ClusterException(String message) {
        super(message);
    }

    public ClusterException(String message, Throwable cause) {
        super(message, cause);
    }
}
