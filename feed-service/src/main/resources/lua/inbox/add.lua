-- Adds to inboxes, and trims them to their capacity. See read.lua for what they hold. Running it twice is harmless.
-- ARGV: FILL or PUSH, the capacity, then for each key a lease (FILL) or a revision (PUSH), and scores with members.
local filling, capacity = ARGV[1] == 'FILL', tonumber(ARGV[2])
for i, inbox in ipairs(KEYS) do
  local condition = tonumber(ARGV[2 * i + 1])
  local held = redis.call('ZSCORE', inbox, filling and 'lease' or 'revision')
  if held and (-held == condition or (not filling and -held < condition)) then
    local words = {}
    for word in ARGV[2 * i + 2]:gmatch('%S+') do words[#words + 1] = word end
    if #words > 0 then redis.call('ZADD', inbox, unpack(words)) end
    if filling then redis.call('ZREM', inbox, 'lease') end
    local excess = redis.call('ZCOUNT', inbox, 0, '(+inf') - capacity
    if excess > 0 then
      local first = redis.call('ZCOUNT', inbox, '-inf', '(0')
      redis.call('ZREMRANGEBYRANK', inbox, first, first + excess - 1)
    end
  end
end
return {}
