-- Advances one second's order-id counter and replies with its new value.
local counter, step = KEYS[1], ARGV[1]

local value = redis.call('INCRBY', counter, step)
redis.call('EXPIRE', counter, 60)
return value
