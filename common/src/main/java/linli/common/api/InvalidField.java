package linli.common.api;

/** Input that breaks a rule no annotation states, such as one between two fields. */
public final class InvalidField extends RuntimeException {
    private final String field;
    private final String chinese;
    private final String english;

    public InvalidField(String field, String chinese, String english) {
        super(field + ": " + english, null, false, false);
        this.field = field;
        this.chinese = chinese;
        this.english = english;
    }

    public static InvalidField notWhole(String field) {
        return new InvalidField(field, "应为范围内的整数", "must be a whole number within range");
    }

    public Reply<Void> reply(Language language) {
        return Reply.invalid(field, language.pick(chinese, english));
    }
}
