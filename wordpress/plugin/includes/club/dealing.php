<?php
/** Finds a day's deal, as the game's dailyDeal() does. docs/reference/deals.md has the steps, which never change. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const ROWS   = 5;
const LEVELS = array( 'easy', 'medium', 'hard' );

/** What the difficulty "weekly" means, from Sunday to Saturday. */
const WEEKLY_LEVELS = array( 'hard', 'easy', 'easy', 'medium', 'medium', 'medium', 'hard' );

const CARELESS_PLAYERS = 32;

/** The careless players' totals at which medium and hard begin. */
const LEVEL_CUTS = array(
	'king-stop'   => array( 220, 300 ),
	'standard'    => array( 176, 250 ),
	'ace-on-king' => array( 148, 225 ),
	'wrap'        => array( 107, 177 ),
);

/** The first of the day's candidates that has the difficulty and can be cleared. */
function daily_deal( string $series, string $date, string $rule, string $difficulty ): int {
	$level = 'weekly' === $difficulty ? WEEKLY_LEVELS[ gmdate( 'w', strtotime( "$date UTC" ) ) ] : $difficulty;
	for ( $tries = 0; ; $tries++ ) {
		$number = candidate_deal( $series, $date, $tries );
		if ( ( 'any' === $level || level_of( $number, $rule ) === $level ) && can_clear( $number, $rule ) ) {
			return $number;
		}
	}
}

/** @param string $series As canonical_series() spells it. */
function candidate_deal( string $series, string $date, int $tries ): int {
	$seed = ( '' === $series ? "daily/$date" : "daily/$series/$date" ) . ( $tries ? "#$tries" : '' );
	// The hash is kept as two halves of 16 bits, so that a 32-bit PHP finds the same deal.
	list( $high, $low ) = array_values( unpack( 'n2', hash( 'fnv1a32', $seed, true ) ) );
	list( $high, $low ) = multiply_halves( $high, $low ^ $high, 0x85eb, 0xca6b );
	list( $high, $low ) = multiply_halves( $high ^ ( $high >> 13 ), $low ^ ( $low >> 13 ) ^ ( ( $high << 3 ) & 0xffff ), 0xc2b2, 0xae35 );
	return (int) fmod( $high * 65536 + ( $low ^ $high ), LAST_DEAL ) + 1;
}

/** @return int[] The halves of the product's lowest 32 bits. */
function multiply_halves( int $high, int $low, int $other_high, int $other_low ): array {
	$carry = floor( $low * $other_low / 65536 );
	return array( (int) fmod( $high * $other_low + $low * $other_high + $carry, 65536 ), (int) fmod( $low * $other_low, 65536 ) );
}

/** The one spelling of a series, which its deals follow from. Empty for the daily that every site shares. */
function canonical_series( string $series ): string {
	$lower = extension_loaded( 'mbstring' ) ? 'mb_strtolower' : 'strtolower';
	$text  = normalise( $series );
	// JavaScript ends a Greek word with a final sigma, which PHP does only from 8.3.
	$text = unquoted( normalise( $lower( preg_replace( '/(?<=\p{Lu}|\p{Ll})Σ(?!\p{Lu}|\p{Ll})/u', 'ς', $text ) ) ) );

	$is_number = preg_match( '/^(?:#|ms)? ?(\d+|[1-9]\d{0,2}([,. ])\d{3}(?:\2\d{3})*)$/D', $text, $parts );
	$number    = $is_number ? ltrim( preg_replace( '/\D/', '', $parts[1] ), '0' ) : '';
	return '' !== $number && $number <= LAST_DEAL ? $number : $text;
}

/** @return int[] For each rank, a bit for each rank that may be taken on it. */
function ranks_that_follow( string $rule ): array {
	$bits_of = fn( int $waste ): int => array_sum( array_map( fn( int $rank ): int => 1 << $rank, RANKS_ON[ $rule ][ $waste ] ?? array( $waste - 1, $waste + 1 ) ) );
	return array_map( $bits_of, range( ACE, KING ) );
}

/** Rates a deal by the strokes of players who take any card that fits. */
function level_of( int $number, string $rule ): string {
	list( $dealt, $stock ) = deal( $number );
	$follows               = ranks_that_follow( $rule );
	$random                = 1;
	$total                 = 0;
	for ( $player = 0; $player < CARELESS_PLAYERS; $player++ ) {
		$columns    = $dealt;
		$cards_left = TABLE_CARDS;
		foreach ( $stock as $flips => $waste ) {
			while ( $fitting = array_keys( array_filter( $columns, fn( array $ranks ): bool => $ranks && $follows[ $waste ] >> end( $ranks ) & 1 ) ) ) {
				$random = (int) fmod( $random * 214013 + 2531011, 2 ** 31 );
				$waste  = array_pop( $columns[ $fitting[ ( $random >> 16 ) % count( $fitting ) ] ] );
				--$cards_left;
			}
			if ( ! $cards_left ) {
				break;
			}
		}
		$total += $cards_left ?: $flips + 1 - count( $stock );
	}
	return LEVELS[ count( array_filter( LEVEL_CUTS[ $rule ], fn( int $cut ): bool => $total >= $cut ) ) ];
}

/**
 * Tries each stock card in turn on every table that the earlier ones can lead to. A table is a
 * number in base 6, with a digit for the height of each column. It is never tried twice with one
 * rank on the waste, since the first time had more of the stock left.
 */
function can_clear( int $number, string $rule ): bool {
	list( $columns, $stock ) = deal( $number );
	// Looking up what fits, in two halves of the table, is much quicker than working it out each time.
	$on_left  = takes_from( array_slice( $columns, 0, 4, true ), ranks_that_follow( $rule ) );
	$on_right = takes_from( array_slice( $columns, 4, null, true ), ranks_that_follow( $rule ) );
	$split    = ( ROWS + 1 ) ** 4;
	// For each table, a bit for each rank that it has been tried with.
	$tried = array_fill( 0, ( ROWS + 1 ) ** COLUMNS, 0 );
	$found = array( count( $tried ) - 1 );
	foreach ( $stock as $flipped ) {
		$tables = $found;
		$wastes = array_fill( 0, count( $tables ), $flipped );
		for ( $top = count( $tables ) - 1; $top >= 0; ) {
			$table = $tables[ $top ];
			$waste = $wastes[ $top-- ];
			if ( $tried[ $table ] >> $waste & 1 ) {
				continue;
			}
			if ( ! $table ) {
				return true;
			}
			if ( ! $tried[ $table ] ) {
				$found[] = $table;
			}
			$tried[ $table ] |= 1 << $waste;
			$left             = $table % $split;
			foreach ( $on_left[ $waste ][ $left ] ?? array() as $card => $rank ) {
				$tables[ ++$top ] = $table - $card;
				$wastes[ $top ]   = $rank;
			}
			foreach ( $on_right[ $waste ][ $table - $left ] ?? array() as $card => $rank ) {
				$tables[ ++$top ] = $table - $card;
				$wastes[ $top ]   = $rank;
			}
		}
	}
	return false;
}

/** @return int[][][] By the waste's rank and then by these columns' heights: the rank of each card that fits, by what taking it subtracts from the table. */
function takes_from( array $columns, array $follows ): array {
	$free_cards = array( 0 => array() );
	foreach ( $columns as $column => $ranks ) {
		$card = ( ROWS + 1 ) ** $column;
		foreach ( $free_cards as $heights => $others ) {
			foreach ( $ranks as $row => $rank ) {
				$free_cards[ $heights + ( $row + 1 ) * $card ] = $others + array( $card => $rank );
			}
		}
	}
	$takes = array();
	foreach ( $free_cards as $heights => $cards ) {
		foreach ( $cards as $card => $rank ) {
			foreach ( $follows as $waste => $wanted ) {
				if ( $wanted >> $rank & 1 ) {
					$takes[ $waste ][ $heights ][ $card ] = $rank;
				}
			}
		}
	}
	return $takes;
}

/** The same for every spelling of a series that deals the same cards. */
function series_id( string $series ): string {
	return md5( canonical_series( $series ) );
}

/** Whether a hole has the deal and the rule of some cards. */
function is_played_on( array $hole, array $cards ): bool {
	return $hole['deal'] === $cards['deal'] && $hole['rule'] === $cards['rule'];
}
