package linli.gateway.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import linli.common.api.Code;
import linli.common.api.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.HttpMethod;

class AllowListTest {
    private final AllowList allowList = new AllowList(new RouteSettings(Map.of(
            "users", new RouteSettings.Calls(List.of("GET /user/{id}"), List.of("GET /user/me")),
            "roles", new RouteSettings.Calls(List.of(), List.of("PUT /user/{id}/role")))));

    @ParameterizedTest
    @ValueSource(strings = {"", "/api", "/api/v1"})
    void everyMountLeadsToTheSameEndpointAndPath(String mount) {
        Target target = allowList.resolve(HttpMethod.PUT, mount + "/user/7/role");

        assertThat(target.path()).isEqualTo("/user/7/role");
        assertThat(target.endpoint().service()).isEqualTo("roles");
    }

    @ParameterizedTest
    @CsvSource({"/user/me, true", "/user/%6De, true", "/user/7, false"})
    void aLiteralSegmentBeatsAVariableHoweverItIsEscaped(String path, boolean needsLogin) {
        assertThat(allowList.resolve(HttpMethod.GET, path).endpoint().needsLogin())
                .isEqualTo(needsLogin);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/",
                "/api",
                "/api/v1",
                "/api/v1/",
                "/api/api/user/7",
                "/api/v2/user/7",
                "/user",
                "/user/7/",
                "/USER/7",
                "/user/7/x",
                "//user/7",
                "/user//7",
                "/user/.",
                "/user/..",
                "/user/%2E%2e",
                "/user/a%2Fb",
                "/user/a%5cb",
                "/user/a\\b",
                "/user/me;x",
                "/user/me%3Bx",
                "/user/%252e",
                "/user/7%00",
                "/user/7%0a"
            })
    void unlistedAndAmbiguousPathsAreNotFound(String path) {
        assertRefused(HttpMethod.GET, path, Code.NOT_FOUND);
    }

    @Test
    void aListedPathWithAnotherMethodSaysSo() {
        assertRefused(HttpMethod.GET, "/user/7/role", Code.METHOD_NOT_ALLOWED);
    }

    private void assertRefused(HttpMethod method, String path, Code code) {
        assertThatThrownBy(() -> allowList.resolve(method, path))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}
