-- Makes buyers with a live order holders. One who holds already is left alone: that claim's verdict settles it.
local holders = KEYS[2]
-- ARGV: pairs of buyer and order id.

for i = 1, #ARGV, 2 do redis.call('HSETNX', holders, ARGV[i], ARGV[i + 1]) end
return 'OK'
