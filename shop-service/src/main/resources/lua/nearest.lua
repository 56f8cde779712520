-- Finds the nearest shops for a batch of queries.
-- KEYS: the revision, then each query's set. ARGV: the least revision that will do, then each query's longitude,
-- latitude, radius and count. Below that revision there are no replies.
-- Replies to each with 'id metres id metres ...', which holds the nearest `count` and all that tie with the last of
-- them, or with DECLINED.
--
-- GEOSEARCH reads everything within its radius, unless ANY lets it stop early, and then it is not the nearest that it
-- has found. So this looks for a radius that holds enough shops but fewer than a cap, at which ANY has found them all.
local FIRST_RADIUS, MOST_PROBES = 50, 12

local function format(found, count)
  local words = {}
  for i, shop in ipairs(found) do
    if i > count and shop[2] ~= found[count][2] then break end
    words[i] = shop[1] .. ' ' .. shop[2]
  end
  return table.concat(words, ' ')
end

local function nearest(key, x, y, limit, count)
  local cap = 4 * count + 40
  local radius, tooSmall, tooLarge = math.min(FIRST_RADIUS, limit), 0, nil
  for _ = 1, MOST_PROBES do
    local found = redis.call(
      'GEOSEARCH', key, 'FROMLONLAT', x, y, 'BYRADIUS', radius, 'm', 'ASC', 'COUNT', cap, 'ANY', 'WITHDIST')
    if #found == cap then
      tooLarge = radius
    elseif #found >= count or radius == limit then
      return format(found, count)
    else
      tooSmall = radius
    end
    if tooLarge then
      radius = (tooSmall + tooLarge) / 2
    else
      -- At an even density, this radius holds about twice the count.
      radius = math.min(limit, radius * math.sqrt(2 * count / math.max(#found, 0.7)))
    end
  end
  -- More shops share a spot than the cap allows.
  return 'DECLINED'
end

if tonumber(redis.call('GET', KEYS[1]) or 0) < tonumber(ARGV[1]) then return {} end
local replies = {}
for q = 1, #KEYS - 1 do
  local x, y, limit, count = unpack(ARGV, 4 * q - 2, 4 * q + 1)
  replies[q] = nearest(KEYS[q + 1], x, y, tonumber(limit), tonumber(count))
end
return replies
