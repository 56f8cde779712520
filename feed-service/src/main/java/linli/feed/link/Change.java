package linli.feed.link;

/** A link's row: the latest that happened to it, and which of its owner's changes that was. */
public record Change(long owner, long member, boolean active, long revision) {

    public long[] columns() {
        return new long[] {owner, member, active ? 1 : 0, revision};
    }
}
