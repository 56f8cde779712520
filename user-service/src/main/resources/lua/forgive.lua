-- Takes back one attempt that admit.lua counted. KEYS: its counters, all with one tag.

for _, counter in ipairs(KEYS) do
  if redis.call('DECR', counter) <= 0 then redis.call('DEL', counter) end
end
return 1
