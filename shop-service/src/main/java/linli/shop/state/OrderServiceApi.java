package linli.shop.state;

import linli.common.shop.ShopClosureApi;
import linli.common.shop.ShopStateApi;

/** A Feign client may extend only one interface. */
interface OrderServiceApi extends ShopStateApi, ShopClosureApi {}
