-- Counts visitors, and notes since when each changed sketch is unsaved.
-- KEYS: the unsaved set, then the sketches. ARGV: the time, then each sketch's visitors, separated by spaces.
local unsaved, now = KEYS[1], ARGV[1]
for i = 2, #KEYS do
  local visitors = {}
  for visitor in string.gmatch(ARGV[i], '%S+') do
    visitors[#visitors + 1] = visitor
  end
  if redis.call('PFADD', KEYS[i], unpack(visitors)) == 1 then
    redis.call('ZADD', unsaved, 'NX', now, KEYS[i])
  end
end
return {}
