package linli.shop.directory;

/** Published after a commit and before its writers are answered, so that indexes can show it at once. */
public record ShopsWritten() {}
