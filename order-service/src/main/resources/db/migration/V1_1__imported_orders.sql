ALTER TABLE voucher_order
  ADD imported BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'from hmdp; it has a pay_type only if it has been paid here since';
