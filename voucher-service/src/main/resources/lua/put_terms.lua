-- Stores a sale's terms unless Redis has newer ones. Old terms stay, since journalled claims refer to their version.
local sale = KEYS[1]
local version, terms, quota, listed, beginTime, endTime, holdersAreLoaded = unpack(ARGV)

if tonumber(version) > tonumber(redis.call('HGET', sale, 'version') or 0) then
  redis.call('HSET', sale, 'version', version, 'terms:' .. version, terms,
    'quota', quota, 'listed', listed, 'begin', beginTime, 'end', endTime)
end
if holdersAreLoaded == 'true' then redis.call('HSET', sale, 'loaded', 1) end
return 'OK'
