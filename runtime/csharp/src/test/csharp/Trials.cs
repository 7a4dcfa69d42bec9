using System.Globalization;
using System.Linq;

/// <summary>Runs the trial that its first argument names.</summary>
static class Trials
{
    static void Main(string[] arguments)
    {
        // Nothing that narc says may depend on the player's culture.
        var odd = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        odd.NumberFormat.NegativeSign = "~";
        odd.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.DefaultThreadCurrentCulture = odd;

        string[] rest = arguments.Skip(1).ToArray();
        if (arguments[0] == "calls")
        {
            Caller.Run(rest[0]);
        }
        else
        {
            Contract.Run(rest[0], rest[1]);
        }
    }
}
