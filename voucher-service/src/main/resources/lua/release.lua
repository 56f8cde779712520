-- Returns the units of orders that are not live to the sale.
local holders, journal = KEYS[2], KEYS[3]
-- ARGV: pairs of buyer and order id.

for i = 1, #ARGV, 2 do
  local buyer, orderId = ARGV[i], ARGV[i + 1]
  -- Compare the order id, or a late duplicate would free this buyer's newer claim.
  if redis.call('HGET', holders, buyer) == orderId then redis.call('HDEL', holders, buyer) end
  redis.call('HDEL', journal, orderId)
end
return 'OK'
