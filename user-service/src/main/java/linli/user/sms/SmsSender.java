package linli.user.sms;

import linli.user.account.Phone;

/** Hands a text to whoever delivers it. It tries once, and logs nothing of what the text says. */
public interface SmsSender {
    Delivery send(Phone phone, Text text);

    default boolean writesToFiles() {
        return false;
    }
}
