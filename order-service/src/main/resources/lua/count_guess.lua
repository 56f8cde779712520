-- Changes a merchant's count of guesses, whose window starts with the first. Replies with the new count.
local guesses, change, windowSeconds = KEYS[1], ARGV[1], ARGV[2]

local count = redis.call('INCRBY', guesses, change)
if count <= 0 then redis.call('DEL', guesses) else redis.call('EXPIRE', guesses, windowSeconds, 'NX') end
return count
