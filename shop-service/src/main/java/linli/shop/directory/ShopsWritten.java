package linli.shop.directory;

/** Published after a commit and before its writers are answered, so a listener must not wait for anything. */
public record ShopsWritten(long revision) {}
