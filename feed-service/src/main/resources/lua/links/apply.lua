-- Brings sets from one revision to another. A member's score is the revision that added it.
-- ARGV: a lifetime in seconds, then for each key: from, to, and the changes in between, such as '7+42 9-41'.
for i, set in ipairs(KEYS) do
  local from, to, changes = tonumber(ARGV[3 * i - 1]), ARGV[3 * i], ARGV[3 * i + 1]
  local held = -(redis.call('ZSCORE', set, 'revision') or 0)
  -- Below 'from', the set was lost meanwhile. Above it, another reader has done some or all of this.
  if held >= from and held < tonumber(to) then
    for revision, sign, member in changes:gmatch('(%d+)([+-])(%S+)') do
      if tonumber(revision) > held then
        if sign == '+' then redis.call('ZADD', set, revision, member) else redis.call('ZREM', set, member) end
      end
    end
    redis.call('ZADD', set, '-' .. to, 'revision')
    redis.call('EXPIRE', set, ARGV[1])
  end
end
return {}
