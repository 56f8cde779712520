-- Makes this a phone's only code.
local code = KEYS[1]
local digest, tries, lifetimeMillis = ARGV[1], ARGV[2], ARGV[3]

redis.call('HSET', code, 'digest', digest, 'tries', tries)
return redis.call('PEXPIRE', code, lifetimeMillis)
