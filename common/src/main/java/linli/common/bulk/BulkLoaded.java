package linli.common.bulk;

/**
 * An application event: rows have been committed that this service did not write. It comes on at least one instance,
 * maybe on several at once, and again until no listener throws.
 */
public record BulkLoaded() {}
