-- Counts one attempt against several limits. Replies 1, or 0 without counting anything if one of them is reached.
-- KEYS: one counter for each limit, all with one tag. ARGV: for each, the most attempts and the window in ms.

for i, counter in ipairs(KEYS) do
  if tonumber(redis.call('GET', counter) or 0) >= tonumber(ARGV[2 * i - 1]) then return 0 end
end
for i, counter in ipairs(KEYS) do
  redis.call('INCR', counter)
  redis.call('PEXPIRE', counter, ARGV[2 * i], 'NX')
end
return 1
