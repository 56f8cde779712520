package linli.user.key;

/** The only reply that holds a key. */
record IssuedKey(long id, String key) {

    @Override
    public String toString() {
        return "IssuedKey[" + id + "]";
    }
}
