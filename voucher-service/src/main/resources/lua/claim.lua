-- Grants one unit to each buyer who may have one, and journals the claim. What remains is the quota less the number of
-- holders, so there is no counter to drift. Running it again with the same order ids grants nothing more.
--
-- The source is 'crowd' for buyers who ask directly. They get only what is left after one unit for each buyer on the
-- waiting list. It is 'line' for the first buyers on that list, who leave it if they are served or never can be.
-- They add the price at which they joined, as in 'line:700', which only the journal needs.
--
-- Replies with Redis's time in ms, the sale's terms if anybody is granted a unit, and one word a buyer: GRANTED,
-- PENDING:<order id>, ORDERED:<order id>, LATE, WITHDRAWN, SHOP_UNAVAILABLE, NOT_STARTED, ENDED, BARRED, SOLD_OUT or
-- BUSY. If the sale is not loaded, with the time alone.
local sale, holders, journal, waitlist, barred = unpack(KEYS)
local deadline, maxInFlight, source = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
-- Then pairs of buyer and order id. They stay strings: a Lua number would round them.

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local loaded, version, quota, listed, beginTime, endTime =
  unpack(redis.call('HMGET', sale, 'loaded', 'version', 'quota', 'listed', 'begin', 'end'))

local reply = { string.format('%d', now) }
if not loaded then return reply end
reply[2] = ''

local closed
-- Its sender has stopped waiting, and the buyer may since have asked again and been refused.
if now > deadline then closed = 'LATE'
elseif listed ~= 'true' then closed = listed == 'SHOP_UNAVAILABLE' and listed or 'WITHDRAWN'
elseif now < tonumber(beginTime) then closed = 'NOT_STARTED'
elseif now >= tonumber(endTime) then closed = 'ENDED'
end

local buyers = {}
for i = 4, #ARGV, 2 do buyers[#buyers + 1] = ARGV[i] end
local held = redis.call('HMGET', holders, unpack(buyers))
local isBarred = redis.call('SMISMEMBER', barred, unpack(buyers))
local tickets = source ~= 'crowd' and redis.call('ZMSCORE', waitlist, unpack(buyers))
local remaining = tonumber(quota) - redis.call('HLEN', holders) - (tickets and 0 or redis.call('ZCARD', waitlist))
local room = maxInFlight - redis.call('HLEN', journal)

local granted, newHolders, newEntries, leaving = {}, {}, {}, {}
for i, buyer in ipairs(buyers) do
  local orderId, answer = ARGV[2 * i + 3], nil
  if held[i] == orderId then answer = 'GRANTED'
  elseif held[i] then answer = (redis.call('HEXISTS', journal, held[i]) == 1 and 'PENDING:' or 'ORDERED:') .. held[i]
  elseif granted[buyer] then answer = 'PENDING:' .. granted[buyer]
  elseif closed then answer = closed
  elseif isBarred[i] == 1 then answer = 'BARRED'
  elseif remaining <= 0 or (tickets and not tickets[i]) then answer = 'SOLD_OUT'
  elseif room <= 0 then answer = 'BUSY'
  else
    answer, granted[buyer], remaining, room = 'GRANTED', orderId, remaining - 1, room - 1
    local n = #newHolders
    newHolders[n + 1], newHolders[n + 2] = buyer, orderId
    newEntries[n + 1], newEntries[n + 2] = orderId, buyer .. ':' .. version .. ':' .. source
  end
  if tickets and (held[i] or granted[buyer] or answer == 'BARRED') then leaving[#leaving + 1] = buyer end
  if answer == 'GRANTED' and reply[2] == '' then reply[2] = redis.call('HGET', sale, 'terms:' .. version) end
  reply[i + 2] = answer
end

if #newHolders > 0 then
  redis.call('HSET', journal, unpack(newEntries))
  redis.call('HSET', holders, unpack(newHolders))
end
if #leaving > 0 then redis.call('ZREM', waitlist, unpack(leaving)) end
return reply
