// JSON.parse chooses a dictionary for all the indices at once, so a low first index does not make it fast.
%DebugPrint(JSON.parse('{"3":null,"90":0.5}'));
