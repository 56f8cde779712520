package linli.common.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class CallerTest {
    private static final Caller USER = new Caller(7, Role.MERCHANT);
    private static final Caller KEY = Caller.ofKey(7, 3, 7);

    @Test
    void aCallerSurvivesAHeaderAndJson() {
        var json = JsonMapper.shared();
        for (var caller : List.of(USER, KEY)) {
            assertThat(Caller.parse(caller.format())).isEqualTo(caller);
            assertThat(json.readValue(json.writeValueAsString(caller), Caller.class))
                    .isEqualTo(caller);
        }
        assertThat(USER.format()).isEqualTo("7:MERCHANT");
    }

    @Test
    void aKeyPassesNeitherForTheUserWithItsNumberNorForItsOwner() {
        assertThat(KEY.keyId()).isEqualTo(USER.id());
        assertThat(KEY.id()).isNotEqualTo(USER.id());
        assertThat(Role.values()).noneMatch(KEY::is);
        assertThatThrownBy(() -> KEY.mustBeOneOf(USER.id())).isInstanceOf(Refusal.class);
    }

    @Test
    void aKeyBelongsToOneShopUnderOneOwner() {
        assertThat(KEY.isKeyOf(3, 7)).isTrue();
        assertThat(KEY.isKeyOf(4, 7)).isFalse();
        assertThat(KEY.isKeyOf(3, 8)).isFalse();
        assertThat(USER.isKeyOf(3, 7)).isFalse();
    }
}
