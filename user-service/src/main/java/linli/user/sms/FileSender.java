package linli.user.sms;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import linli.user.account.Phone;
import tools.jackson.databind.json.JsonMapper;

/** Behind {@code ./linli sms}: one file for each phone, one line of JSON for each text. */
record FileSender(Path folder) implements SmsSender {

    @Override
    public Delivery send(Phone phone, Text text) {
        try {
            var file = Files.createDirectories(folder).resolve(phone.digits() + ".jsonl");
            Files.writeString(file, JsonMapper.shared().writeValueAsString(text) + "\n", CREATE, APPEND);
            return Delivery.ACCEPTED;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean writesToFiles() {
        return true;
    }
}
