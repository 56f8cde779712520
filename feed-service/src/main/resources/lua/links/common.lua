-- KEYS: pairs of sets. Replies with each pair's common members, joined by spaces, and then with the sets' revisions.
local reply, revisions = {}, {}
for i, set in ipairs(KEYS) do
  revisions[i] = (redis.call('ZSCORE', set, 'revision') or '-0'):sub(2)
  if i % 2 == 0 then
    -- The first that they share is 'revision', whose scores are negative.
    reply[i / 2] = table.concat(redis.call('ZINTER', 2, KEYS[i - 1], set), ' ', 2)
  end
end
reply[#reply + 1] = table.concat(revisions, ' ')
return reply
