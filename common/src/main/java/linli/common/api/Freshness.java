package linli.common.api;

/** How old an answer may be. A controller that takes one gets what its caller is owed. */
public enum Freshness {
    /** Less than a second old, so it may come from this process's memory. */
    RECENT,
    /** With every write that has been answered. Owed to merchants, admins and whoever has just written. */
    LATEST
}
