-- Deletes values with their leases, and logs the ids for the processes that hold copies.
-- KEYS: the log and its count, then the keys to delete. ARGV: a random token, the log's length, the ids.
local log, count = KEYS[1], KEYS[2]
local token, length = ARGV[1], ARGV[2]
-- First, since a Redis that is full lets a script write only after it has.
redis.call('DEL', unpack(KEYS, 3))
local entries = {}
for i = 3, #ARGV do
  entries[i - 2] = token .. ' ' .. ARGV[i]
end
redis.call('RPUSH', log, unpack(entries))
redis.call('LTRIM', log, '-' .. length, -1)
redis.call('INCRBY', count, #entries)
return {}
