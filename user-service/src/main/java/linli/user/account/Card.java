package linli.user.account;

import linli.common.api.Role;

/** What users see of themselves. It is cached, so it holds nothing secret. */
record Card(long id, String nickName, String icon, Role role) {

    /** What everybody else sees. */
    record Face(long id, String nickName, String icon) {}

    Face face() {
        return new Face(id, nickName, icon);
    }
}
