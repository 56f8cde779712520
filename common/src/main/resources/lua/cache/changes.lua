-- Replies with the log's position (token, count), then FOUND and the ids evicted since the given position, or LOST.
-- A position is lost when the log was trimmed past it, flushed, or replaced by a replica's that lacks it.
local log, count = KEYS[1], KEYS[2]
local seenToken, seenCount, newToken = ARGV[1], tonumber(ARGV[2]), ARGV[3]
if redis.call('EXISTS', log, count) < 2 then
  redis.call('RPUSH', log, newToken .. ' 0')
  redis.call('INCR', count)
end
local function split(entry)
  return string.match(entry, '(%S+) (%S+)')
end
local now = redis.call('GET', count)
local reply = { (split(redis.call('LINDEX', log, -1))), now, 'LOST' }
local behind = tonumber(now) - seenCount
local seen = behind >= 0 and redis.call('LINDEX', log, -behind - 1)
if seen and split(seen) == seenToken then
  reply[3] = 'FOUND'
  for _, entry in ipairs(behind > 0 and redis.call('LRANGE', log, -behind, -1) or {}) do
    reply[#reply + 1] = select(2, split(entry))
  end
end
return reply
