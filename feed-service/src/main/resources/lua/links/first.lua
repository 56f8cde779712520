-- Replies with each set's earliest ARGV[1] members, joined by spaces, and then with the sets' revisions.
local reply, revisions = {}, {}
for i, set in ipairs(KEYS) do
  revisions[i] = (redis.call('ZSCORE', set, 'revision') or '-0'):sub(2)
  -- Rank 0 is the revision, whose score is negative.
  reply[i] = table.concat(redis.call('ZRANGE', set, 1, ARGV[1]), ' ')
end
reply[#reply + 1] = table.concat(revisions, ' ')
return reply
