package linli.shop.directory;

import jakarta.validation.Valid;
import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.shop.ShopApi;
import linli.common.web.Replies;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ShopController implements ShopApi {
    private final ShopMapper shops;

    ShopController(ShopMapper shops) {
        this.shops = shops;
    }

    @PostMapping("/shop")
    Reply<Long> create(Caller caller, @Valid @RequestBody NewShop request) {
        caller.mustBe(Role.MERCHANT);
        if (!shops.hasType(request.typeId())) {
            throw new InvalidField("typeId", "没有这个店铺类型", "there is no such shop type");
        }
        var shop = request.ownedBy(caller.id());
        shops.insert(shop);
        return Reply.of(shop.id);
    }

    @GetMapping("/shop/{id}")
    ResponseEntity<Reply<Shop>> get(@PathVariable long id) {
        var shop = shops.selectById(id);
        if (shop == null) {
            throw new Refusal(Code.SHOP_NOT_FOUND);
        }
        return Replies.shared(shop);
    }

    @Override
    public List<Owner> owners(List<Long> shopIds) {
        return shops.selectByIds(shopIds).stream()
                .map(shop -> new Owner(shop.id, shop.ownerId))
                .toList();
    }
}
