-- Orders that cost less than their terms say, because the buyer had joined the waiting list at a lower price.
CREATE TABLE waiter_price (
  order_id  BIGINT NOT NULL PRIMARY KEY,
  pay_value BIGINT NOT NULL COMMENT 'fen'
);
