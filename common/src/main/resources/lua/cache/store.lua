-- Stores loaded values. One whose lease is gone may be older than a write, and is dropped.
-- KEYS: each id's value and lease. ARGV: each id's lease token, value and lifetime in milliseconds.
for i = 1, #KEYS / 2 do
  local value, lease = KEYS[2 * i - 1], KEYS[2 * i]
  if redis.call('GET', lease) == ARGV[3 * i - 2] then
    redis.call('SET', value, ARGV[3 * i - 1], 'PX', ARGV[3 * i])
    redis.call('DEL', lease)
  end
end
return {}
