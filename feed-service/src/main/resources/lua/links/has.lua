-- Says which of the given members each set has. A set's member 'revision' is scored minus the revision that it holds.
-- ARGV: for each key, ids joined by spaces. Replies with a 0 or 1 for each id, a string a key, and then the revisions.
local reply, revisions = {}, {}
for i, set in ipairs(KEYS) do
  local members = { 'revision' }
  for id in ARGV[i]:gmatch('%S+') do members[#members + 1] = id end
  local scores, marks = redis.call('ZMSCORE', set, unpack(members)), {}
  revisions[i] = scores[1] and scores[1]:sub(2) or '0'
  for j = 2, #members do marks[j - 1] = scores[j] and '1' or '0' end
  reply[i] = table.concat(marks)
end
reply[#reply + 1] = table.concat(revisions, ' ')
return reply
