package linli.common.user;

/** What everybody sees of a user. */
public record Face(long id, String nickName, String icon) {}
