-- Puts shops where they now are, and takes them out of every other type.
-- KEYS: the revision, then every type's set. ARGV: the revisions that the step goes from and to, then for each shop its
-- type's key, longitude, latitude and id. The key is empty for a shop that is not open, which goes in no set.
local from, to = tonumber(ARGV[1]), tonumber(ARGV[2])
local revision = tonumber(redis.call('GET', KEYS[1]) or 0)
-- Below the step, Redis was flushed meanwhile. At or above its end, another instance was quicker.
if revision < from or revision >= to then return {} end
local ids = {}
for i = 3, #ARGV, 4 do
  ids[#ids + 1] = ARGV[i + 3]
end
for k = 2, #KEYS do
  redis.call('ZREM', KEYS[k], unpack(ids))
end
for i = 3, #ARGV, 4 do
  if ARGV[i] ~= '' then redis.call('GEOADD', ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3]) end
end
redis.call('SET', KEYS[1], ARGV[2])
return {}
