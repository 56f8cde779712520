package linli.common.api;

/** Each role may do all that the ones before it may. */
public enum Role {
    USER,
    MERCHANT,
    ADMIN
}
