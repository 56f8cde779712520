package linli.user.account;

import linli.common.api.Role;
import linli.common.user.Face;

/** What users see of themselves. It is cached, so it holds nothing secret. */
record Card(long id, String nickName, String icon, Role role) {

    Face face() {
        return new Face(id, nickName, icon);
    }
}
