-- Deletes sketches that are now in MySQL. One that has changed meanwhile stays, and goes to the back of the line.
-- KEYS: the unsaved set, then the sketches. ARGV: the time, then each sketch as it was saved.
local unsaved, now = KEYS[1], ARGV[1]
for i = 2, #KEYS do
  if (redis.call('GET', KEYS[i]) or ARGV[i]) == ARGV[i] then
    redis.call('DEL', KEYS[i])
    redis.call('ZREM', unsaved, KEYS[i])
  else
    redis.call('ZADD', unsaved, now, KEYS[i])
  end
end
return {}
