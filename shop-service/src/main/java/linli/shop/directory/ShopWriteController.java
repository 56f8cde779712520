package linli.shop.directory;

import java.util.List;
import linli.common.api.Call;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.web.Bundles;
import linli.shop.type.ShopTypes;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ShopWriteController {
    private final Shops shops;
    private final ShopWriter writer;
    private final ShopTypes types;
    private final Bundles bundles;

    ShopWriteController(Shops shops, ShopWriter writer, ShopTypes types, Bundles bundles) {
        this.shops = shops;
        this.writer = writer;
        this.types = types;
        this.bundles = bundles;
    }

    /** {@code POST /shop} */
    @PostMapping("/bundles/new-shops")
    List<Call.Part> create(@RequestBody List<Call> calls) {
        return bundles.writeEach(calls, call -> {
            var caller = call.loggedIn();
            caller.mustBe(Role.MERCHANT);
            return Reply.of(write(bundles.body(call, ShopForm.class).newShop(caller.id())));
        });
    }

    /** {@code PUT /shop} */
    @PostMapping("/bundles/shop-edits")
    List<Call.Part> edit(@RequestBody List<Call> calls) {
        return bundles.writeEach(calls, call -> {
            var form = bundles.body(call, ShopForm.class);
            write(form.editOf(shops.managedBy(call.loggedIn(), form.shopId()), call.loggedIn()));
            return Reply.done();
        });
    }

    private long write(ShopRow row) {
        if (row.typeId != null) {
            types.mustExist(row.typeId);
        }
        return writer.write(row);
    }
}
