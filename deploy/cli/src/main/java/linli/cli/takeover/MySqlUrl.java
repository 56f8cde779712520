package linli.cli.takeover;

import static java.util.Objects.requireNonNullElse;

import com.mysql.cj.conf.ConnectionUrl;
import com.mysql.cj.conf.HostInfo;
import com.mysql.cj.exceptions.CJException;
import java.util.Properties;

/** A JDBC address with its account. It prints as its host and port alone, so that no message holds a password. */
record MySqlUrl(String jdbc, HostInfo host) {
    static MySqlUrl parse(String typed) {
        String jdbc = typed.startsWith("jdbc:") ? typed : "jdbc:" + typed;
        try {
            var host = ConnectionUrl.getConnectionUrlInstance(jdbc, new Properties())
                    .getMainHost();
            // What is left of a password with a raw @ or / in it would be taken for a host, and printed.
            if (jdbc.matches("jdbc:mysql://([^@/?#]*@)?[^@/?#]+(/[^@?]*)?(\\?.*)?")) {
                return new MySqlUrl(jdbc, host);
            }
        } catch (CJException | IllegalArgumentException _) {
            // Its message would quote the address.
        }
        throw new ImportException("A database's address must be like jdbc:mysql://USER:PASSWORD@HOST:3306/NAME."
                + " In a password, write %40 for @, %2F for /, %3F for ?, %23 for # and %25 for %.");
    }

    String user() {
        return requireNonNullElse(host.getUser(), "");
    }

    String password() {
        return requireNonNullElse(host.getPassword(), "");
    }

    @Override
    public String toString() {
        return host.getHostPortPair();
    }
}
