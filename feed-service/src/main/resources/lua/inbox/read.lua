-- Reads inboxes, and opens those that must be built. Posts are scored by their time, pulled authors ('@id') +inf, and
-- the members 'revision' and 'lease' minus their value. An inbox has a lease until it is filled.
-- ARGV: a lease, a lifetime in seconds, the capacity, then for each key 'revision lastId depth'.
-- Replies for each key with '' if it was opened, or WHOLE or CAPPED, the pulled authors, and ids with their times.
local lease, lifetime, capacity = ARGV[1], ARGV[2], tonumber(ARGV[3])
local reply = {}
for i, inbox in ipairs(KEYS) do
  local revision, lastId, depth = ARGV[3 + i]:match('(%d+) (%d+) (%d+)')
  local state = redis.call('ZMSCORE', inbox, 'revision', 'lease')
  if not state[1] or -state[1] < tonumber(revision) then
    redis.call('UNLINK', inbox)
    redis.call('ZADD', inbox, '-' .. revision, 'revision', '-' .. lease, 'lease')
    redis.call('EXPIRE', inbox, lifetime)
    reply[i] = ''
  elseif state[2] then
    -- Whoever was filling it may have died.
    redis.call('ZADD', inbox, '-' .. lease, 'lease')
    reply[i] = ''
  else
    local pulled = redis.call('ZRANGE', inbox, '+inf', '+inf', 'BYSCORE')
    local posts = redis.call('ZRANGE', inbox, lastId, 0, 'BYSCORE', 'REV', 'LIMIT', 0, depth, 'WITHSCORES')
    -- Nothing but the cap ever removes a post, so an inbox below it has lost none.
    local whole = redis.call('ZCARD', inbox) - #pulled - 1 < capacity
    reply[i] = (whole and 'WHOLE ' or 'CAPPED ') .. table.concat(pulled, ' ') .. ' ' .. table.concat(posts, ' ')
  end
end
return reply
