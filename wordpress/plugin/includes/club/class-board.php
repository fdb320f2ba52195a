<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/**
 * A daily's leaderboard, as an editor set it up. A page carries it as signed text, so nothing is
 * stored for it, a cached page goes on working, and a visitor cannot make one up.
 */
final class Board {
	const LONGEST_SERIES = 256;

	/** Empty for the daily that every site shares. */
	public string $series;
	public string $time_zone;
	public ?string $first_date;
	public bool $takes_guests;

	/** @param array<string, string> $settings A game's. A value that cannot be read counts as absent. */
	public function __construct( array $settings ) {
		$this->series       = mb_substr( unquoted( $settings['series'] ?? '' ), 0, self::LONGEST_SERIES, 'UTF-8' );
		$this->time_zone    = read_time_zone( $settings['time-zone'] ?? '' ) ?? site_time_zone();
		$this->first_date   = read_date( $settings['first-date'] ?? '' );
		$this->takes_guests = is_on( $settings, 'guests' );
	}

	/** A board that is written in a post names it, so that it changes and closes with the post. */
	public function sign( int $post_id ): string {
		$claim = array(
			'series'     => $this->series,
			'time-zone'  => $this->time_zone,
			'first-date' => $this->first_date,
			'guests'     => $this->takes_guests ? 'on' : 'off',
			'post'       => $this->as_in_post( $post_id ) ? $post_id : null,
		);
		$text  = rtrim( strtr( base64_encode( wp_json_encode( $claim, JSON_UNESCAPED_UNICODE ) ), '+/', '-_' ), '=' );
		return "$text." . self::signature( $text );
	}

	/** @param mixed $signed */
	public static function from_signed( $signed ): self {
		list( $text, $signature ) = explode( '.', is_string( $signed ) ? "$signed." : '.' );
		if ( ! hash_equals( self::signature( $text ), $signature ) ) {
			throw new Refusal( 404, 'board', 'This site has no such board. If the page is from a cache, the cache needs clearing.' );
		}
		$claim = json_decode( base64_decode( strtr( $text, '-_', '+/' ) ), true );
		$board = new self( $claim );
		$board = $claim['post'] ? $board->as_in_post( $claim['post'] ) : $board;
		if ( ! $board ) {
			throw new Refusal( 404, 'board', 'This board has been taken off its page.' );
		}
		return $board;
	}

	public function today(): string {
		return today_in( $this->time_zone );
	}

	public function has_begun( string $date ): bool {
		return $date >= ( $this->first_date ?? $date ) && $date <= $this->today();
	}

	/** Yesterday stays open, for a hole that ran past midnight or a post that failed. */
	public function is_open( string $date ): bool {
		return $this->has_begun( $date ) && $date >= add_days( $this->today(), -1 );
	}

	public function edition( string $date ): ?int {
		return $this->first_date ? day_number( $date ) - day_number( $this->first_date ) + 1 : null;
	}

	/** This board as a post has it now, if it has one of the same series. */
	private function as_in_post( int $post_id ): ?self {
		$post = $post_id ? get_post( $post_id ) : null;
		if ( ! $post || 'trash' === $post->post_status ) {
			return null;
		}
		$games  = array( ...block_settings_in( parse_blocks( $post->post_content ) ), ...shortcode_settings_in( $post->post_content ) );
		$boards = array_map( fn( $game ) => new self( $game ), array_filter( $games, fn( $game ) => is_on( $game, 'leaderboard' ) ) );
		$boards = array_filter( $boards, fn( $board ) => name_key( $board->series ) === name_key( $this->series ) );
		return in_array( $this, $boards ) ? $this : array_shift( $boards );
	}

	/** The sites of a network share their salts. */
	private static function signature( string $text ): string {
		return wp_hash( 'golf-solitaire board ' . get_current_blog_id() . " $text" );
	}
}
