package linli.shop.type;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Freshness;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.web.Replies;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class TypeController {
    record TypeRequest(
            @NotBlank @Size(max = 32) String name,
            @Size(max = 255) @Nullable String icon,
            @Min(0) @Max(1_000_000) @Nullable Integer sort) {

        TypeRow row(@Nullable Long id) {
            var row = new TypeRow();
            row.id = id;
            row.name = name.strip();
            row.icon = icon;
            row.sort = sort;
            return row;
        }
    }

    private final ShopTypes types;

    TypeController(ShopTypes types) {
        this.types = types;
    }

    @GetMapping("/shop-type/list")
    ResponseEntity<Reply<List<ShopType>>> list(Freshness freshness) {
        return Replies.shared(types.all(freshness));
    }

    @PostMapping("/shop-type")
    Reply<Long> add(Caller caller, @Valid @RequestBody TypeRequest request) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(types.add(request.row(null)));
    }

    @PutMapping("/shop-type/{id}")
    Reply<Void> edit(Caller caller, @PathVariable long id, @Valid @RequestBody TypeRequest request) {
        caller.mustBe(Role.ADMIN);
        types.edit(request.row(id));
        return Reply.done();
    }

    @DeleteMapping("/shop-type/{id}")
    Reply<Void> remove(Caller caller, @PathVariable long id) {
        caller.mustBe(Role.ADMIN);
        types.remove(id);
        return Reply.done();
    }
}
