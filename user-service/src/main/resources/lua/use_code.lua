-- Replies 1 if this is the phone's code, and 0 if not. A code is gone after its use, or after its last wrong try.
local code = KEYS[1]
local offered = ARGV[1]

local digest = redis.call('HGET', code, 'digest')
if not digest then return 0 end
if digest == offered or redis.call('HINCRBY', code, 'tries', -1) <= 0 then redis.call('DEL', code) end
return digest == offered and 1 or 0
